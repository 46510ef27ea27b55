"""`tts-export play`: a game in the browser."""

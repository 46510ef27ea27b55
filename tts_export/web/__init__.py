"""The pages that tts-export serves."""

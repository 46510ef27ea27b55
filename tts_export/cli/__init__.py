"""The command line: `cli/<name>.py` holds the command of that name, as `command`."""


def main() -> None:
    try:
        # Imported here so that Ctrl-C during the import gives no traceback.
        from tts_export.cli.commands import run
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    run()

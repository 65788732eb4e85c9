"""`python -m make24` is the `make24` command."""

from make24._command import main

if __name__ == "__main__":
    raise SystemExit(main())

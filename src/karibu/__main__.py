"""`python -m karibu` is the `karibu` command."""

from karibu.cli import main

if __name__ == "__main__":
    main()

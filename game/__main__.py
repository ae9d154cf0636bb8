"""`python -m fourfold`, once the wheel is installed."""

import sys

from .cli import main

sys.exit(main())

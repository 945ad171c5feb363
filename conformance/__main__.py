import sys

from conformance._frontends.cli import main

sys.exit(main())

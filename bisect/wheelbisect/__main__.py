import sys

from wheelbisect.cli.main import main

sys.exit(main())

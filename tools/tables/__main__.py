from tables.command import main

raise SystemExit(main())

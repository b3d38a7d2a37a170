from sofra.cli import main

main()

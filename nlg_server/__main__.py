from nlg_server.cli import main

main()

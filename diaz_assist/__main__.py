from diaz_assist.cli import main

main()

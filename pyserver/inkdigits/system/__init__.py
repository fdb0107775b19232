"""What any program needs of its machine: files, folders, addresses, memory and the terminal."""

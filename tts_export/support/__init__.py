"""What every other package uses: problems, files, locks, processes and downloads."""

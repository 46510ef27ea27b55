format: 1
label: Viewers

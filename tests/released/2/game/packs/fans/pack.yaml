format: 1
label: Fans

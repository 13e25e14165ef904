<path d="M-42-32h20L6 0-22 32h-20L-14 0zM-4-32h20L44 0 16 32H-4L24 0z" fill="#3f7fb8"/>

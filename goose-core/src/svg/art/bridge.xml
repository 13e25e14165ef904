<path d="M-48 24h96v10q-8 8-16 3t-16 0-16 0-16 0-16 0-16-3z" fill="#62b3d6"/>
<path d="M-47-9Q0-45 47-9V28H26C26-12-26-12-26 28H-47z" fill="#d3c4a8"/>
<path d="M-34 28C-34-23 34-23 34 28M0-10v8M-15-6l4 7M15-6l-4 7M-27 5l7 4M27 5l-7 4M-32 17l7 2M32 17l-7 2" stroke-width="1.7"/>
<path d="M-49-18Q0-55 49-18v10Q0-44-49-8z" fill="#c4553a"/>
<path d="M-12 29q5-4 10 0t10 0" stroke="#fff" stroke-width="2"/>

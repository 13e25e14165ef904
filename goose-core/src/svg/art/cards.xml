<rect x="-30" y="-36" width="46" height="68" rx="6" fill="#3f6fa8" transform="rotate(-16)"/>
<g transform="rotate(10)"><rect x="-14" y="-35" width="48" height="70" rx="6" fill="#fffaf0"/>
<path d="M-1-12c0-15 23-15 23-1 0 10-12 9-12 21m0 13v.1" stroke="#b3392b" stroke-width="7"/></g>

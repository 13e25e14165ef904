<g transform="translate(-19 -15) rotate(-14)"><rect x="-24" y="-24" width="48" height="48" rx="9" fill="#fff"/>
<path d="M-12-12h.1M12-12h.1M0 0h.1M-12 12h.1M12 12h.1" stroke-width="9"/></g>
<g transform="translate(20 18) rotate(16)"><rect x="-23" y="-23" width="46" height="46" rx="9" fill="#c8362a"/>
<path d="M11-11h.1M0 0h.1M-11 11h.1" stroke="#fff" stroke-width="9"/></g>

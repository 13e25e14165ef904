<path d="M36 12A38 38 0 1 1 24-29" stroke-width="12"/>
<path d="M43-13 15-18 36-42z" fill="#4c9a46"/>
<path d="M36 12A38 38 0 1 1 27-27" stroke="#4c9a46" stroke-width="7"/>
<g transform="rotate(-12)"><rect x="-19" y="-18" width="37" height="37" rx="7" fill="#fff"/>
<path d="M-9-8h.1M0 0h.1M8 9h.1" stroke-width="7.5"/></g>

<path d="M-19 0h-9l-5-4m5 4-5 4" fill="none" stroke="#a81d14" stroke-width="2.2"/>
<path d="M13-7C7-17-8-14-18-6c-4 3-4 9 0 12C-8 14 7 17 13 7" stroke-width="1.8"/>
<g fill="#fff" stroke-width="1.2"><circle cx="-2" cy="-7" r="4.6"/><circle cx="-2" cy="7" r="4.6"/></g>
<path d="M-3.4-7h.1M-3.4 7h.1" stroke-width="4.4"/>
<path d="M-15-2.6h.1M-15 2.6h.1" stroke-width="1.8"/>

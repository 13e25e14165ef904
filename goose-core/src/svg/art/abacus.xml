<rect x="-42" y="-38" width="84" height="76" rx="6" stroke="#8a5a2e" stroke-width="7"/>
<path d="M-40-19h80M-40 0h80M-40 19h80"/>
<path d="M-27-19h.1M-13-19h.1M27-19h.1M-27 19h.1M-13 19h.1M1 19h.1" stroke="#c8362a" stroke-width="14"/>
<path d="M-27 0h.1M13 0h.1M27 0h.1" stroke="#0072b2" stroke-width="14"/>

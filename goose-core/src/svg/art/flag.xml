<path d="M-26-38C-6-50 10-24 38-36V4C10 16-6-10-26 2z" fill="#c8362a"/>
<path d="M-27-43v86" stroke-width="6"/>

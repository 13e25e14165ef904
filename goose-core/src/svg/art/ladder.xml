<g transform="rotate(18)">
<path d="M-17-28h34M-17-9h34M-17 10h34M-17 29h34M-18-43v86M18-43v86" stroke-width="11"/>
<path d="M-17-28h34M-17-9h34M-17 10h34M-17 29h34M-18-43v86M18-43v86" stroke="#c58440" stroke-width="6"/>
</g>

<path d="M8-42h10v22H8z" fill="#b9a98c"/>
<path d="M-40-6h62v50h-62z" fill="#fff6df"/>
<path d="M-48-5-9-43 30-5z" fill="#b8432e"/>
<path d="M-32 44V22a8 8 0 0 1 16 0v22z" fill="#8a5a2e"/>
<path d="M-5 12h19v18H-5zM-15-12v-6a6 6 0 0 1 12 0v6z" fill="#ffd75e" stroke-width="2"/>
<path d="M4.5 12v18M-5 21h19M22 3h26M31 3v6M44 3v6" stroke-width="2"/>
<path d="M28 9h20v13q0 6-10 9-10-3-10-9z" fill="#2f7d5b" stroke-width="2"/>
<path d="M34 14h6v10h-6zM40 16h3v5h-3" stroke="#fff" stroke-width="1.6"/>

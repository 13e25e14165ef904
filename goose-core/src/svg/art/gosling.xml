<path d="M-8 30v14h10M8 30v14h10" stroke="#c96a12" stroke-width="5"/>
<path d="M30-34 47-26 30-20z" fill="#f08a24"/>
<path d="M-38-2C-24 2-8 0 2-4 4-10-2-18-2-28a18 17 0 0 1 35-2C33-18 22-16 23-8 40 20 20 35-2 35-24 35-36 20-38-2z" fill="#ffe27a"/>
<path d="M-18 13q14 16 27 0"/>
<path d="M20-31h.1" stroke-width="7"/>

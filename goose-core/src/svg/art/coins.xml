<path d="M-42-26v52c0 14 52 14 52 0v-52z" fill="#e2a92f"/>
<ellipse cx="-16" cy="-26" rx="26" ry="10" fill="#f8d574"/>
<path d="M-42-13c0 14 52 14 52 0M-42 0c0 14 52 14 52 0M-42 13c0 14 52 14 52 0" stroke-width="2"/>
<circle cx="20" cy="16" r="25" fill="#f8d574"/>
<circle cx="20" cy="16" r="16" stroke="#b27d16"/>

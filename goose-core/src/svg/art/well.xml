<path d="M-28-24h7v40h-7zM21-24h7v40h-7z" fill="#a9743c"/>
<path d="M-41-21-24-46h48L41-21z" fill="#b8432e"/>
<path d="M-21-13h56v9h7M0-13v9"/>
<path d="M-9-4H9L6 9H-6z" fill="#62b3d6" stroke-width="2"/>
<path d="M-31 20h62v21q-31 11-62 0z" fill="#c9c5bb"/>
<path d="M-35 13h70v9h-70z" fill="#e7e3d8"/>
<path d="M-31 32q31 5 62 0M-16 22v11M2 22v12M19 22v11M-7 35v11M11 35v10M-23 34v9" stroke-width="1.7"/>

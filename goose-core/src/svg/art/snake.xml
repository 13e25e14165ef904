<path d="M30-31h11l6-5m-6 5 6 4" stroke="#a81d14"/>
<path d="M12-34C-34-42-36-8-4-4S32 36-6 36" stroke-width="19"/>
<path d="M-6 27C-22 27-34 30-45 20-40 40-22 44-6 44" fill="#58a44c"/>
<path d="M12-34C-34-42-36-8-4-4S32 36-6 35.7" stroke="#58a44c" stroke-width="14"/>
<path d="M0-35C-34-38-34-8-4-4S32 36-6 36l-16-2" stroke="#f7e27a" stroke-width="5" stroke-dasharray=".1 11"/>
<path d="M2-43C14-50 34-42 34-32 34-23 12-19 2-26" fill="#58a44c"/>
<path d="M19-36h.1" stroke-width="5.5"/>

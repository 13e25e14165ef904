<path d="M-36 4 36 40M36 4-36 40M-38-1h.1M-42 7h.1M38-1h.1M42 7h.1M-42 37h.1M-37 44h.1M42 37h.1M37 44h.1" stroke-width="13"/>
<path d="M-36 4 36 40M36 4-36 40M-38-1h.1M-42 7h.1M38-1h.1M42 7h.1M-42 37h.1M-37 44h.1M42 37h.1M37 44h.1" stroke="#fffaf0" stroke-width="8"/>
<path d="M0-47C20-47 31-34 31-18 31-6 26 2 18 6v14q-18 8-36 0V6C-26 2-31-6-31-18-31-34-20-47 0-47z" fill="#fffaf0"/>
<path d="M-13-16h.1M13-16h.1" stroke-width="17"/>
<path d="M0-5 4 4h-8z" fill="#33261c"/>
<path d="M-9 13v9M0 13v10M9 13v9" stroke-width="2"/>

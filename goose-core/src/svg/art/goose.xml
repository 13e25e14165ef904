<path d="M-7 29-9 43M6 29l2 14" stroke-width="6"/>
<path d="M-11 41-13 47H2zM6 41 4 47h15z" fill="#f08a24" stroke-width="2"/>
<path d="M-7 29-9 43M6 29l2 14" stroke="#f08a24" stroke-width="2.6"/>
<path d="M-46-8C-36 0-26-3-14-5-4-7 5-4 10-5 16-8 9-20 9-33 9-43 15-48 22-48 28-48 32-44 33-40L32-32C28-31 23-32 22-28 21-19 34-10 34 6 34 23 17 32-2 32-26 32-40 16-46-8z" fill="#fff"/>
<path d="M32-42C37-40 43-37 47-33 42-30 36-30 30-32z" fill="#f08a24" stroke-width="2"/>
<path d="M15 7C10-2-8 1-31 5-28 10-24 12-20 13-18 17-14 18-10 18-2 24 14 21 15 7z" fill="#e4e7ea" stroke-width="2"/>
<path d="M-20 13q9 1 16-2M-10 18q7 0 12-3" stroke-width="1.4"/>
<path d="M24-40h.1" stroke-width="4.4"/>

<g stroke-width=".7">
<path d="M-41 6C-40-7-22-11-2-10S43-6 43 7 22 22 0 23-42 20-41 6z" fill="#8ccbe0" stroke="#fdf5df" stroke-width="1.8"/>
<path d="M-37 11q2-2 4 0t4 0M-14-5q2-2 4 0t4 0M27 12q2-2 4 0t4 0M23 5q1.5-1.5 3 0t3 0" stroke="#fff"/>
<path d="M33 3Q32-8 34-17M36 4Q36-5 39-10M30 2Q30-4 27-9M-34 2Q-34-8-36-16M-31 1Q-31-6-28-11M-37 4Q-38-2-40-5" stroke="#2f7044" stroke-width="1.1"/>
<path d="M33.5-14l1-6M38-8l2-4M-35.5-13l-1.5-6" stroke="#7a4a22" stroke-width="2.6"/>
<ellipse cy="33" rx="17" ry="3" fill="#33261c" fill-opacity=".15" stroke="none"/>
</g>

<g stroke-width=".8">
<path d="M-39 14C-40 2-20 0 0 1S41 2 40 14 20 38 0 38-38 27-39 14z" fill="#8ccbe0" stroke="#fdf5df" stroke-width="2"/>
<path d="M-30 17q2-2 4 0t4 0M18 27q2-2 4 0t4 0M-8 33q2-2 4 0t4 0" stroke="#fff"/>
<path d="M-17 25C-16 19 16 19 19 24S-16 32-17 25z" fill="#7fb45c"/>
<path d="M33 9Q32-4 35-14M36 10Q37 0 41-6M30 9Q29 2 26-3M-36 10Q-36 0-39-7M-33 7Q-33 2-31-2" stroke="#2f7044" stroke-width="1.2"/>
<path d="M34.3-11l1.5-6M40-4l2.5-4M-38.5-6l-2-5" stroke="#7a4a22" stroke-width="2.8"/>
</g>

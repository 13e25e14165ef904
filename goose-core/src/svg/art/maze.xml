<rect x="-45" y="-45" width="90" height="90" rx="8" fill="#fdf1cf"/>
<path d="M-9 38H-38V-38H38V38H9V23M-23 23V-23H-6M9-23H23V23H-8M-23 8H-38M-8 8V-8H8V8M23-8H8" stroke="#2f7044" stroke-width="7.5"/>
<path d="M0 1h.1" stroke="#c8362a" stroke-width="7"/>

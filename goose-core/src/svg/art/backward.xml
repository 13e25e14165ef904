<path d="M42-14H-2v-22L-44 0-2 36V14h44z" fill="#c8362a"/>
<path d="M33-5H-10v-12" stroke="#ffd0c0" stroke-width="3.5"/>

<path d="M-42-14H2v-22L44 0 2 36V14h-44z" fill="#4c9a46"/>
<path d="M-33-5H10v-12" stroke="#d9f0c0" stroke-width="3.5"/>

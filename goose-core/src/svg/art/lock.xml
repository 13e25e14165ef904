<path d="M-23-4v-14a23 23 0 0 1 46 0v14H13v-14a13 13 0 0 0-26 0v14z" fill="#b9bec4"/>
<rect x="-32" y="-6" width="64" height="48" rx="8" fill="#e3b23c"/>
<path d="M-16 28h.1M0 18h.1M16 8h.1" stroke-width="10"/>

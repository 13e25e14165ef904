<path d="M-23-36C-23-12-5-9-5 0S-23 12-23 36h46C23 12 5 9 5 0S23-12 23-36z" fill="#eef8fb"/>
<path d="M-16-20h32C11-11 3-9 1-3v20l18 16h-38l18-16V-3C-3-9-11-11-16-20z" fill="#e3a52c" stroke="none"/>
<path d="M-31-44h62v9h-62zM-31 35h62v9h-62z" fill="#a9743c"/>

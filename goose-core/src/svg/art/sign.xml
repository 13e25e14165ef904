<path d="M-5-42H5v86H-5z" fill="#a9743c"/>
<path d="M-38-30h62l17 18L24 6h-62z" fill="#f3d9a4"/>
<path d="M-26-18h44M-26-6H6"/>

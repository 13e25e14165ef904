<path d="M-38-44h16v11h14v-11H8v11h14v-11h16v24l-5 6v59h-66v-59l-5-6z" fill="#b9b8b6"/>
<path d="M-33-16h66M-33 2h8M-33 24h7M25 10h8M26 32h7M-15-25h10M12-24h12" stroke-width="1.7"/>
<path d="M-20 36V12a20 20 0 0 1 40 0v24z" fill="#2b2733"/>
<path d="M-10-4v39M0-7v42M10-4v39M-19 10h38M-19 25h38" stroke="#e9e6dc" stroke-width="2.8"/>

/** Only what old browsers know: no custom properties, no grid. */
export function plainStyle(accent: string): string {
  return `
body{margin:0 auto;padding:12px;max-width:40em;font:17px/1.45 sans-serif;color:#211f1c;background:#fff;overflow-wrap:break-word}
h1{margin:0 0 12px;font-size:1.35em;line-height:1.2}
h2{margin:24px 0 8px;font-size:1.15em}
h3{margin:0;font-size:1.05em}
p{margin:4px 0}
a{color:${accent}}
label{display:block;margin-bottom:4px;font-weight:bold}
form div{display:flex}
input,button{box-sizing:border-box;height:48px;padding:0 12px;border:2px solid #777167;border-radius:8px;font:inherit}
input{flex:1;min-width:0;margin-right:6px}
button{border-color:${accent};background:${accent};color:#fff;font-weight:bold}
ul{margin:0;padding:0;list-style:none}
li{padding:12px 0;border-top:1px solid #e4ded4}
small{color:#5c574f}
nav a,.way a{display:inline-block;padding:8px 16px 8px 0}
.alerts{margin:12px 0;padding:0 12px;border-top:4px solid #b3261e;background:#fcefed}
.alerts h2{margin:8px 0;color:#b3261e}
.alerts li{overflow:hidden}
.alerts a{color:inherit}
.alerts img{float:left;margin-right:12px;object-fit:cover}
.note{margin:12px 0;padding:8px 12px;border-radius:8px;background:#fdf3d9}`.replaceAll('\n', '');
}

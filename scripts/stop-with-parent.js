/**
 * npm passes a signal on to the shell that runs a script, and Debian's shell dies of it without
 * passing it further. Left alone, the server would run on, and hold its port and its data.
 * @returns {void}
 */
export function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}

// Only a display: the server keeps the time, and has the result ready when it is up.
{
  const countdown = document.querySelector("[data-seconds-left]");
  if (countdown) {
    const ends = Date.now() + 1000 * countdown.dataset.secondsLeft;
    const ticking = setInterval(() => {
      const left = Math.max(0, Math.ceil((ends - Date.now()) / 1000));
      countdown.querySelector("progress").value = left;
      countdown.querySelector("[role=timer]").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, 0)}`;
      if (!left) {
        clearInterval(ticking);
        location.reload();
      }
    }, 250);
  }
}

// A request that got no reply leaves the page as it was, and says so.
{
  const trouble = document.getElementById("trouble");
  document.addEventListener("htmx:before:request", () => trouble.replaceChildren());
  document.addEventListener("htmx:error", (event) => {
    if (event.detail.error?.name === "AbortError") return;
    trouble.textContent = "The site did not answer. What you typed is still here: check the connection, and try again.";
  });
}

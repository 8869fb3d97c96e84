// What the program drew in a frame.

class FramePicture {
  /** @param {string[]} files Each PNG file of the page, in base64. */
  constructor(files) {
    this.files = files;
    /** @type {number | null} */
    this.shownFile = null;
    this.image = Object.assign(element("img", ""), { alt: "The frame, with its faulting pixels marked" });
    const [dialog, enlarge] = [byId("enlarged", HTMLDialogElement), byId("enlarge", HTMLButtonElement)];
    enlarge.onclick = () => {
      dialog.replaceChildren(this.image.cloneNode());
      dialog.showModal();
    };
    dialog.onclick = () => dialog.close();
  }

  /** Not every frame has a picture. Another frame's stands in, dimmed, and is named. @param {Place} place @param {Go} go */
  draw(place, go) {
    const { pictures } = place.replay.data;
    const figure = byId("picture", HTMLElement);
    figure.hidden = pictures.length === 0;
    if (figure.hidden) return;
    const { frame } = place.replay.moments[place.moment];
    const [pictured, file] = pictures[Math.max(0, firstWhere(pictures, ([each]) => each > frame) - 1)];
    if (file !== this.shownFile) this.image.src = `data:image/png;base64,${this.files[file]}`;
    this.shownFile = file;
    byId("enlarge", HTMLElement).replaceChildren(this.image);
    figure.classList.toggle("stand-in", pictured !== frame);
    const name = `frame ${grouped(pictured)}`;
    const standIn = () => ["No picture of this frame; this is ", link("pictured", { ...place, moment: place.replay.endOfFrame(pictured) }, go, name)];
    byId("picture-caption", HTMLElement).replaceChildren(...(pictured === frame ? [`Picture of ${name}; faulting pixels are magenta`] : standIn()));
  }
}

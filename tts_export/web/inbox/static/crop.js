// Cut a picture to its place on the card. Only the part that is kept leaves the phone, and only as pixels.

import { element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { button, openSheet } from "./parts.js";

const MOST_ZOOM = 6;
const SHOWN_SIDE = 800;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-10, 0], ArrowRight: [10, 0], ArrowUp: [0, -10], ArrowDown: [0, 10] };

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.min(Math.max(value, least), most);

class Crop {
  /** @param {HTMLImageElement} image @param {number} aspect */
  constructor(image, aspect) {
    this.image = image;
    this.aspect = aspect;
    this.zoom = 1;
    this.x = image.naturalWidth / 2;
    this.y = image.naturalHeight / 2;
  }

  get width() {
    return Math.min(this.image.naturalWidth, this.image.naturalHeight * this.aspect) / this.zoom;
  }

  /** @param {HTMLCanvasElement} canvas @param {number} longest */
  draw(canvas, longest) {
    const { image, width } = this;
    const height = width / this.aspect;
    this.x = within(this.x, width / 2, image.naturalWidth - width / 2);
    this.y = within(this.y, height / 2, image.naturalHeight - height / 2);
    const scale = longest / Math.max(width, height);
    canvas.width = Math.max(1, Math.round(width * scale));
    canvas.height = Math.max(1, Math.round(height * scale));
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.imageSmoothingQuality = "high";
    context.drawImage(image, this.x - width / 2, this.y - height / 2, width, height, 0, 0, canvas.width, canvas.height);
    return context;
  }

  /** @param {Record<string, number>} limits @returns {Promise<Blob>} */
  async cut(limits) {
    const canvas = element("canvas");
    const own = Math.max(this.width, this.width / this.aspect);
    const context = this.draw(canvas, within(own, limits.pictureSide / 2, limits.pictureSide));
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    /** @type {(type: string) => Promise<Blob>} */
    const as = (type) => new Promise((done) => canvas.toBlob((blob) => done(blob ?? new Blob()), type, 0.92));
    const clear = data.some((level, at) => at % 4 === 3 && level < 128) && (await as("image/png"));
    return clear && clear.size <= limits.pictureBytes ? clear : as("image/jpeg");
  }
}

/**
 * Gives null if its author thinks better of it, and throws if the file is no picture.
 * @type {(file: Blob, aspect: number, limits: Record<string, number>) => Promise<Blob | null>}
 */
export async function cropped(file, aspect, limits) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return await askForCrop(new Crop(image, aspect), limits);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @type {(crop: Crop, limits: Record<string, number>) => Promise<Blob | null>} */
function askForCrop(crop, limits) {
  const about = t("Drag the picture to move it.");
  const canvas = Object.assign(element("canvas"), { tabIndex: 0, ariaLabel: about });
  const slider = Object.assign(element("input"), { type: "range", min: 1, max: MOST_ZOOM, step: "any" });
  /** @type {(across: number, down: number, zoom?: number) => void} */
  const move = (across, down, zoom = crop.zoom) => {
    const scale = crop.width / (canvas.clientWidth || 1);
    crop.x -= across * scale;
    crop.y -= down * scale;
    crop.zoom = within(zoom, 1, MOST_ZOOM);
    slider.valueAsNumber = crop.zoom;
    crop.draw(canvas, SHOWN_SIDE);
  };
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, event);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => void fingers.delete(event.pointerId);
  canvas.onpointermove = (event) => {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    const other = [...fingers.values()].find((finger) => finger !== before);
    /** @type {(finger: PointerEvent) => number} */
    const apart = (finger) => (other && Math.hypot(finger.x - other.x, finger.y - other.y)) || 1;
    const share = 1 / fingers.size;
    move((event.x - before.x) * share, (event.y - before.y) * share, (crop.zoom * apart(event)) / apart(before));
    fingers.set(event.pointerId, event);
  };
  canvas.onkeydown = (event) => void (event.key in ARROWS && move(ARROWS[event.key][0], ARROWS[event.key][1]));
  slider.oninput = () => move(0, 0, slider.valueAsNumber);
  move(0, 0);
  return new Promise((done) => {
    const use = button("button main", t("Use this picture"), () => {
      done(crop.cut(limits));
      dialog.close();
    });
    const zoom = element("label", "zoom", t("Zoom"), slider);
    const dialog = openSheet(t("Crop your picture"), element("div", "crop", canvas, element("p", "soft", about), zoom, use));
    dialog.addEventListener("close", () => done(null));
  });
}

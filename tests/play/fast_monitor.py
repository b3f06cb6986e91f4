"""Gives a test's own X display another refresh rate, through RandR."""

from ctypes import CDLL, POINTER, Structure, byref, c_char_p, c_int, c_uint, c_ulong, c_void_p

UNROTATED = 1


class Mode(Structure):
    """XRRModeInfo."""

    _fields_ = [
        ("id", c_ulong),
        ("size", c_uint * 2),
        ("dot_clock", c_ulong),
        ("h_sync", c_uint * 2),
        ("h_total", c_uint),
        ("h_skew", c_uint),
        ("v_sync", c_uint * 2),
        ("v_total", c_uint),
        ("name", c_char_p),
        ("name_length", c_uint),
        ("flags", c_ulong),
    ]


class Resources(Structure):
    """The start of XRRScreenResources."""

    _fields_ = [
        ("times", c_ulong * 2),
        ("crtc_count", c_int),
        ("crtcs", POINTER(c_ulong)),
        ("output_count", c_int),
        ("outputs", POINTER(c_ulong)),
    ]


def set_refresh_rate(display_name, size, hertz):
    x11, randr = CDLL("libX11.so.6"), CDLL("libXrandr.so.2")
    x11.XOpenDisplay.restype = c_void_p
    x11.XDefaultRootWindow.restype = randr.XRRCreateMode.restype = c_ulong
    randr.XRRGetScreenResources.restype = POINTER(Resources)

    display = c_void_p(x11.XOpenDisplay(display_name.encode()))
    assert display, f"{display_name} cannot be opened"
    root = c_ulong(x11.XDefaultRootWindow(display))
    width, height = size
    timing = Mode(size=size, dot_clock=width * height * hertz, h_total=width, v_total=height)
    timing.name, timing.name_length = b"fast", 4
    mode = c_ulong(randr.XRRCreateMode(display, root, byref(timing)))
    screen = randr.XRRGetScreenResources(display, root)
    crtc, output = c_ulong(screen.contents.crtcs[0]), c_ulong(screen.contents.outputs[0])
    randr.XRRAddOutputMode(display, output, mode)
    status = randr.XRRSetCrtcConfig(
        display, screen, crtc, c_ulong(0), 0, 0, mode, UNROTATED, byref(output), 1
    )
    x11.XCloseDisplay(display)
    assert status == 0, f"the display refused {hertz} Hz"

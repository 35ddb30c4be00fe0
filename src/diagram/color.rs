//! A caller's colour, checked so that it can be nothing else once it stands in an attribute.

/// The four colours that a record's comments draw in, as they suit the wood.
pub const SHADES: [(&str, &str); 4] =
    [("green", "#0f7a2e"), ("red", "#d3141c"), ("blue", "#1558c0"), ("yellow", "#d96b00")];

const FUNCTIONS: [&str; 9] = ["rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch"];

const NAMES: &str = "aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond \
    blue blueviolet brown burlywood cadetblue chartreuse chocolate coral \
    cornflowerblue cornsilk crimson cyan darkblue darkcyan darkgoldenrod darkgray \
    darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange darkorchid \
    darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey \
    darkturquoise darkviolet deeppink deepskyblue dimgray dimgrey dodgerblue \
    firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite gold goldenrod \
    gray green greenyellow grey honeydew hotpink indianred indigo ivory khaki \
    lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan \
    lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon \
    lightseagreen lightskyblue lightslategray lightslategrey lightsteelblue \
    lightyellow lime limegreen linen magenta maroon mediumaquamarine mediumblue \
    mediumorchid mediumpurple mediumseagreen mediumslateblue mediumspringgreen \
    mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin \
    navajowhite navy oldlace olive olivedrab orange orangered orchid palegoldenrod \
    palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum \
    powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon \
    sandybrown seagreen seashell sienna silver skyblue slateblue slategray \
    slategrey snow springgreen steelblue tan teal thistle tomato transparent \
    turquoise violet wheat white whitesmoke yellow yellowgreen";

/// What a ring or an arrow of this colour is painted with. Without one it is blue.
pub fn shade(color: Option<&str>) -> &str {
    let color = color.filter(|color| !color.is_empty()).unwrap_or("blue");
    SHADES.iter().find(|(name, _)| *name == color).map_or(color, |(_, shade)| shade)
}

/// Whether `text` is a CSS colour, or is empty.
pub fn is_color(text: &str) -> bool {
    let call = text.strip_suffix(')').and_then(|call| call.split_once('('));
    if let Some(digits) = text.strip_prefix('#') {
        matches!(digits.len(), 3 | 4 | 6 | 8) && digits.bytes().all(|b| b.is_ascii_hexdigit())
    } else if let Some((name, numbers)) = call {
        FUNCTIONS.iter().any(|known| known.eq_ignore_ascii_case(name))
            && numbers.bytes().all(|b| b.is_ascii_alphanumeric() || b" ,.%/-".contains(&b))
    } else {
        text.is_empty() || NAMES.split(' ').any(|name| name.eq_ignore_ascii_case(text))
    }
}

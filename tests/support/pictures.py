"""Questions about screenshots."""


def is_gold(red, green, blue):
    return red > 220 and green > 160 and blue < 110


def is_green(red, green, blue):
    return green > 220 and red < 150 and green - blue > 45


def count_pixels(image, is_wanted):
    colours = image.convert("RGB").getcolors(image.width * image.height)
    return sum(count for count, colour in colours if is_wanted(*colour))


def luminance(colour):
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

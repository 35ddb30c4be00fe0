// A stand-in for the little of Unity that the sample uses. It shows that the sample's own logic
// works with the packed library, and nothing about Unity itself.
namespace UnityEngine
{
    public class MonoBehaviour { }

    public struct Color
    {
        public static Color white => new Color(1, 1, 1);
        public static Color yellow => new Color(1, 1, 0);
        public Color(float r, float g, float b) { }
    }

    public struct Rect
    {
        public readonly float x, y;
        public Rect(float x, float y, float width, float height) { this.x = x; this.y = y; }
    }

    public static class Mathf { public static float Min(float a, float b) => a < b ? a : b; }
    public static class Screen { public const int width = 9, height = 12; }
    public class GUIStyle { public int fontSize; }
    public class GUISkin { public GUIStyle button = new GUIStyle(), label = new GUIStyle(); }

    public static class GUI
    {
        public static GUISkin skin = new GUISkin();
        public static Color contentColor, backgroundColor;

        // The point or the button's text that is pressed, and the last label that was drawn.
        public static string Pressed, Shown;

        public static void Label(Rect place, string text) => Shown = text;
        public static bool Button(Rect place, string text) =>
            Pressed == text || Pressed == $"{(char)('a' + place.x)}{11 - place.y}";
    }
}

using System.Runtime.InteropServices;
using static Janggi.Interop;

// The reserved fields are only there for the layout.
#pragma warning disable 169

namespace Janggi
{
    public enum CheckRule { Announced, Enforced }
    public enum BikjangRule { Off, Always, Association, AfterCapture }
    public enum TieBreak { Draw, Points }
    public enum PerpetualCheck { Off, Loses, LosesUnlessUnder30 }
    public enum Claims { OnClaim, Automatic }

    /// <summary>A rule set: take a preset and change any setting. A limit of 0 is off.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Rules
    {
        public CheckRule Check;
        public BikjangRule Bikjang;
        public TieBreak TieBreak;
        uint twoPasses, forcedPass;
        public int Repetition;
        public PerpetualCheck PerpetualCheck;
        uint moveRepetition;
        public int QuietPlyLimit, TotalPlyLimit, LowPoints;
        public Claims Claims;
        readonly ulong reserved1, reserved2, reserved3, reserved4, reserved5, reserved6;

        public bool TwoPasses
        {
            get { return twoPasses != 0; }
            set { twoPasses = value ? 1u : 0u; }
        }

        public bool ForcedPass
        {
            get { return forcedPass != 0; }
            set { forcedPass = value ? 1u : 0u; }
        }

        public bool MoveRepetition
        {
            get { return moveRepetition != 0; }
            set { moveRepetition = value ? 1u : 0u; }
        }

        /// <summary>
        /// "friendly", "free", "points", "traditional", "modern", "casual", "association" or
        /// "kakao".
        /// </summary>
        public static Rules Preset(string name)
        {
            Interop.Check(Native.janggi_rules_preset(Utf8(name), out Rules rules, Error));
            return rules;
        }

        /// <summary>Refuses numbers out of range and settings that contradict each other.</summary>
        public void Validate() => Interop.Check(Native.janggi_rules_validate(ref this, Error));
    }
}

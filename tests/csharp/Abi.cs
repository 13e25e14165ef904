// Prints C that compiles only if Native.g.cs has the constants, structs and signatures of goose.h.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Goose;

static class Abi
{
    static readonly Dictionary<Type, string> Primitives = new Dictionary<Type, string>
    {
        [typeof(void)] = "void",
        [typeof(byte)] = "char",
        [typeof(int)] = "int32_t",
        [typeof(uint)] = "uint32_t",
        [typeof(long)] = "int64_t",
        [typeof(ulong)] = "uint64_t",
        [typeof(UIntPtr)] = "size_t",
        [typeof(double)] = "double",
    };

    static string InC(Type type) =>
        type.IsPointer ? InC(type.GetElementType()) + "*" : Primitives.TryGetValue(type, out string name) ? name : type.Name;

    static void Same(string inC, object value) =>
        Console.WriteLine($"_Static_assert({inC} == {value}, \"C# differs\");");

    static void Main()
    {
        // C# has no const.
        Console.WriteLine("#include <stddef.h>\n#include <stdint.h>\n#define const\n#include <goose.h>");
        foreach (FieldInfo constant in typeof(Native).GetFields()) Same(constant.Name, constant.GetValue(null));

        // A handle's struct has no fields.
        var structs = typeof(Native).Assembly.GetTypes().Where(it => it.Name.StartsWith("goose_") && it.GetFields().Any());
        foreach (Type type in structs)
        {
            Same($"sizeof({type.Name})", Marshal.SizeOf(type));
            foreach (FieldInfo field in type.GetFields())
            {
                Same($"offsetof({type.Name}, {field.Name})", Marshal.OffsetOf(type, field.Name));
                int size = field.FieldType.IsPointer ? IntPtr.Size : Marshal.SizeOf(field.FieldType);
                Same($"sizeof(({type.Name} *)0)->{field.Name}", size);
            }
        }

        foreach (MethodInfo function in typeof(Native).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            var parameters = function.GetParameters().Select(it => InC(it.ParameterType)).DefaultIfEmpty("void");
            Console.WriteLine($"{InC(function.ReturnType)} {function.Name}({string.Join(", ", parameters)});");
        }

        // Fails unless the library has every function.
        Marshal.PrelinkAll(typeof(Native));
    }
}

use itertools::Itertools;
use pretty_assertions::assert_eq;

use super::cases::{Font, Model, unfolded_cases};
use crate::common::Scratch;

#[test]
#[ignore = "needs iverilog and verilator"]
fn verilog_decodes_every_input() {
    let scratch = Scratch::new();
    for case in unfolded_cases(&scratch) {
        let Model::Segments(Font { glyphs, blank, .. }) = &case.model else { continue };
        let file = case.emit(&scratch, "--lang verilog", "v");
        let lint = scratch.run("iverilog", &format!("-g2001 -Wall -t null {file}"));
        assert_eq!(lint.ok() + &lint.stderr, "");

        let module = format!("{}_decoder.v", case.name);
        scratch.write(&module, scratch.read(&file));
        scratch.run("verilator", &format!("--lint-only -Wall {module}")).ok();

        let inputs = glyphs.len().next_power_of_two().max(2);
        scratch.write(
            "bench.v",
            format!(
                "module bench;
                    reg [{}:0] glyph; integer i;
                    {}_decoder decoder(.glyph(glyph));
                    initial for (i = 0; i < {inputs}; i = i + 1) begin
                        glyph = i;
                        #1 $display(\"%0d %0d\", decoder.segments, decoder.valid);
                    end
                endmodule",
                inputs.ilog2() - 1,
                case.name
            ),
        );
        scratch.run("iverilog", &format!("-o bench bench.v {file}")).ok();
        let row = |index: usize| {
            glyphs.get(index).map_or(format!("{blank} 0\n"), |(_, code)| format!("{code} 1\n"))
        };
        assert_eq!(scratch.run("vvp", "bench").ok(), (0..inputs).map(row).join(""));
    }
}

#[test]
#[ignore = "needs iverilog"]
fn an_input_that_never_changes_is_decoded() {
    let scratch = Scratch::new();
    scratch.numtab("emit hex --lang verilog -o hex_decoder.v").ok();
    let bench = r#"module bench;
        logic [3:0] n = 0; wire [7:0] segments; wire valid;
        hex_decoder decoder(n, segments, valid);
        initial #1 $display("%h %b", segments, valid);
    endmodule"#;
    scratch.write("bench.sv", bench);
    scratch.run("iverilog", "-g2012 -y . -o bench bench.sv").ok();
    assert_eq!(scratch.run("vvp", "bench").ok(), "3f 1\n");
}

#[test]
#[ignore = "needs verilator"]
fn a_design_may_name_its_ports_and_instances_as_the_decoder_names_anything() {
    let scratch = Scratch::new();
    scratch.numtab("emit hex --lang verilog -o hex_decoder.v").ok();
    let design = "module top (
            input wire [3:0] index, code_of, glyph, output wire [7:0] segments, output wire valid
        );
            hex_decoder decoder (index ^ code_of ^ glyph, segments, valid);
        endmodule\n";
    scratch.write("top.v", design);
    scratch.run("verilator", "--lint-only -Wall top.v").ok();

    for instance in ["glyph", "segments", "valid", "code_of", "index"] {
        let ports = "input wire [3:0] n, output wire [7:0] s, output wire v";
        scratch.write(
            "top.v",
            format!("module top ({ports}); hex_decoder {instance}(n, s, v); endmodule\n"),
        );
        scratch.run("verilator", "--lint-only -Wall top.v").ok();
    }

    // The user's own code after the decoder's is still checked.
    let hiding = design.replace("(index ^", "(same(index) ^").replace(
        "endmodule",
        "function [3:0] same(input [3:0] index); same = index; endfunction endmodule",
    );
    scratch.write("top.v", format!("`include \"hex_decoder.v\"\n{hiding}"));
    scratch.run("verilator", "--lint-only -Wall top.v").ends(1, "VARHIDDEN: top.v:");
}

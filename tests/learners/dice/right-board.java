import java.util.Scanner;

public class Main {
    static int top, bottom, east, west, north, south;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt();
        int w = sc.nextInt();
        int y = sc.nextInt();
        int x = sc.nextInt();
        int k = sc.nextInt();
        // x가 가로, y가 세로
        int[][] grid = new int[w][h];
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                grid[j][i] = sc.nextInt();
            }
        }

        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < k; i++) {
            // board: grid size=w,h
            int cmd = sc.nextInt();
            int temp = top;
            if (cmd == 1) {
                if (x + 1 >= w) continue;
                x++;
                top = west;
                west = bottom;
                bottom = east;
                east = temp;
            } else if (cmd == 2) {
                if (x - 1 < 0) continue;
                x--;
                top = east;
                east = bottom;
                bottom = west;
                west = temp;
            } else if (cmd == 3) {
                if (y - 1 < 0) continue;
                y--;
                top = south;
                south = bottom;
                bottom = north;
                north = temp;
            } else {
                if (y + 1 >= h) continue;
                y++;
                top = north;
                north = bottom;
                bottom = south;
                south = temp;
            }
            if (grid[x][y] != 0) {
                bottom = grid[x][y];
                grid[x][y] = 0;
            } else {
                grid[x][y] = bottom;
            }
            sb.append(top).append("\n");
        }
        // board: grid
        System.out.print(sb);
    }
}
